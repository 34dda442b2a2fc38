# The stand-in for libcusparse.so.12, and lacuna-run. See docs/internals/cusparse.md.
#
# It needs only the toolkit's headers, and calls no CUDA. So the CPU targets build it too, for its tests alone.
if(NOT LACUNA_TARGET STREQUAL nvidia AND NOT LACUNA_BUILD_TESTS)
  return()
endif()
find_package(CUDAToolkit 12.4 QUIET)
if(NOT CUDAToolkit_FOUND OR NOT TARGET CUDA::cusparse)
  if(LACUNA_TARGET STREQUAL nvidia)
    message(NOTICE "Lacuna leaves out the cuSPARSE stand-in, which needs the cuSPARSE of CUDA 12.4 or later")
  endif()
  return()
endif()
find_file(LACUNA_CUSPARSE_HEADER cusparse.h HINTS ${CUDAToolkit_INCLUDE_DIRS} REQUIRED)
get_target_property(toolkit_library CUDA::cusparse IMPORTED_LOCATION)
set(LACUNA_CUSPARSE_LIBRARY ${toolkit_library} PARENT_SCOPE)

file(GLOB sources CONFIGURE_DEPENDS convert/*.c multiply/*.c objects/*.c solve/*.c support/*.c vector/*.c)
file(GLOB_RECURSE hipsparse_headers CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/include/hipsparse/*.h)
add_custom_command(OUTPUT forwarded.c refused.c VERBATIM
  DEPENDS generate.cmake ${sources} ${hipsparse_headers} ${LACUNA_CUSPARSE_HEADER}
  COMMAND ${CMAKE_COMMAND} -DCC=${CMAKE_C_COMPILER} -DNM=${CMAKE_NM} "-DINCLUDES=${CUDAToolkit_INCLUDE_DIRS}"
    -DHEADER=${LACUNA_CUSPARSE_HEADER} -DLIBRARY=${toolkit_library} -P ${CMAKE_CURRENT_SOURCE_DIR}/generate.cmake)

add_library(lacuna-cusparse SHARED ${sources} forwarded.c refused.c ../hipsparse/support/status.c)
target_include_directories(lacuna-cusparse PRIVATE ..)
target_include_directories(lacuna-cusparse SYSTEM PUBLIC ${CUDAToolkit_INCLUDE_DIRS})
target_compile_definitions(lacuna-cusparse PUBLIC DISABLE_CUSPARSE_DEPRECATED)
# The two libraries number their enumerators alike, as support/numbering.c asserts. Other mismatches are faults.
target_compile_options(lacuna-cusparse PRIVATE -Wno-enum-conversion -Werror=incompatible-pointer-types)
target_link_libraries(lacuna-cusparse PRIVATE hipsparse rocsparse lacuna_warnings)
target_link_options(lacuna-cusparse PRIVATE LINKER:--version-script=${CMAKE_CURRENT_SOURCE_DIR}/exports.map)
set_target_properties(lacuna-cusparse PROPERTIES OUTPUT_NAME cusparse SOVERSION 12 C_VISIBILITY_PRESET default)

add_library(lacuna-redirect MODULE launcher/redirect.c)
target_link_libraries(lacuna-redirect PRIVATE ${CMAKE_DL_LIBS} lacuna_warnings)
add_dependencies(lacuna-cusparse lacuna-redirect)

# A folder of their own keeps the stand-in from shadowing NVIDIA's library for programs that only want rocSPARSE.
set(folder lacuna-cusparse)
set_target_properties(lacuna-cusparse lacuna-redirect PROPERTIES
  LIBRARY_OUTPUT_DIRECTORY ${CMAKE_LIBRARY_OUTPUT_DIRECTORY}/${folder})
set(bin_to_folder ../lib/${folder})
configure_file(launcher/lacuna-run.in ${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/lacuna-run @ONLY)

if(NOT LACUNA_TARGET STREQUAL nvidia)
  set_target_properties(lacuna-cusparse lacuna-redirect PROPERTIES EXCLUDE_FROM_ALL ON)
  return()
endif()
set_target_properties(lacuna-cusparse PROPERTIES INSTALL_RPATH $ORIGIN/.. INSTALL_RPATH_USE_LINK_PATH ON)
install(TARGETS lacuna-cusparse lacuna-redirect LIBRARY DESTINATION ${CMAKE_INSTALL_LIBDIR}/${folder})
file(RELATIVE_PATH bin_to_folder ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_LIBDIR}/${folder})
configure_file(launcher/lacuna-run.in lacuna-run @ONLY)
install(PROGRAMS ${CMAKE_CURRENT_BINARY_DIR}/lacuna-run TYPE BIN)
cmake_language(DEFER DIRECTORY ${PROJECT_SOURCE_DIR} CALL add_dependencies lacuna-installed lacuna-cusparse)

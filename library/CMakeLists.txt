list(TRANSFORM LACUNA_DEVICE_FOLDERS REPLACE ".+" "device/\\0/*" OUTPUT_VARIABLE device_patterns)
file(GLOB device_sources CONFIGURE_DEPENDS device/*.c ${device_patterns})
file(GLOB_RECURSE sources CONFIGURE_DEPENDS core/* primitives/* ops/* rocsparse/*)
list(APPEND sources ${device_sources})
list(FILTER sources INCLUDE REGEX "\\.(c|cpp|hip)$")
set(kernels ${sources})
list(FILTER kernels INCLUDE REGEX "\\.hip$")
set_source_files_properties(${kernels} PROPERTIES LANGUAGE ${LACUNA_KERNEL_LANGUAGE})

add_library(rocsparse ${sources})
set_target_properties(rocsparse PROPERTIES VERSION 1.0 SOVERSION 1)

string(TOUPPER ${LACUNA_TARGET} target_name)
target_compile_definitions(rocsparse PRIVATE LACUNA_TARGET_${target_name})
if(LACUNA_TARGET STREQUAL emulated)
  target_compile_definitions(rocsparse PRIVATE LACUNA_EMULATED_WAVE=${LACUNA_EMULATED_WAVE})
endif()
target_include_directories(rocsparse PRIVATE device/${LACUNA_TARGET})
foreach(needed ${LACUNA_PRIVATE_LIBRARIES} Threads::Threads m)
  target_link_libraries(rocsparse PRIVATE $<BUILD_INTERFACE:${needed}>)
endforeach()
target_link_libraries(rocsparse INTERFACE ${LACUNA_STATIC_LIBRARIES})
# A graph calls back into the library when it ends, which may be after dlclose.
target_link_options(rocsparse PRIVATE LINKER:-z,nodelete)
if(rocsparse_ILP64)
  target_compile_definitions(rocsparse PUBLIC rocsparse_ILP64)
endif()

if(LACUNA_RUNTIME_FOLDER)
  add_subdirectory(hip_runtime)
endif()
if(LACUNA_RUNTIME_FOLDER AND BUILD_SHARED_LIBS)
  # With a private copy of Lacuna's runtime, librocsparse loads alone, also under a program that brings another.
  target_link_libraries(rocsparse INTERFACE lacuna_hip PRIVATE $<BUILD_INTERFACE:lacuna_hip_objects>)
else()
  target_link_libraries(rocsparse PUBLIC ${LACUNA_RUNTIME})
endif()

if(hipsparse IN_LIST LACUNA_LIBRARIES)
  file(GLOB_RECURSE hipsparse_sources CONFIGURE_DEPENDS hipsparse/*.c)
  add_library(hipsparse ${hipsparse_sources})
  set_target_properties(hipsparse PROPERTIES VERSION ${hipsparse_version} SOVERSION 4)
  target_link_libraries(hipsparse PUBLIC ${LACUNA_RUNTIME} PRIVATE rocsparse)
endif()

foreach(library ${LACUNA_LIBRARIES})
  add_library(roc::${library} ALIAS ${library})
  target_compile_definitions(${library} PUBLIC ${LACUNA_PLATFORM_MACRO})
  target_include_directories(${library} PRIVATE . PUBLIC
    $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include> $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
  # The version headers are generated. In the build tree they are not beside the headers that include them.
  foreach(folder include include/rocsparse include/hipsparse)
    target_include_directories(${library} PUBLIC $<BUILD_INTERFACE:${PROJECT_BINARY_DIR}/${folder}>)
  endforeach()
  target_link_libraries(${library} PRIVATE $<BUILD_INTERFACE:lacuna_warnings>)
  # Hidden visibility does not reach what the C++ library and the GPU compilers add.
  target_link_options(${library} PRIVATE LINKER:--version-script=${CMAKE_CURRENT_SOURCE_DIR}/exports.map)
endforeach()

execute_process(COMMAND git describe --always --dirty WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}
  OUTPUT_VARIABLE revision OUTPUT_STRIP_TRAILING_WHITESPACE ERROR_QUIET)
set_source_files_properties(rocsparse/objects/handle.c hipsparse/objects/handle.c PROPERTIES
  COMPILE_DEFINITIONS LACUNA_GIT_REVISION="${revision}")

# Only the entry points know the release, so the kernels are the same for all.
file(GLOB_RECURSE entry_points CONFIGURE_DEPENDS rocsparse/*.c)
set_property(SOURCE ${entry_points} APPEND PROPERTY COMPILE_DEFINITIONS LC_ROCM_RELEASE=${rocm_release_number})

if(NOT LACUNA_KERNEL_LANGUAGE STREQUAL CXX)
  list(JOIN CMAKE_${LACUNA_KERNEL_LANGUAGE}_ARCHITECTURES ", " architectures)
  message(NOTICE "Lacuna's kernels are built for the ${LACUNA_TARGET} architectures ${architectures}")
  set_source_files_properties(device/gpu/device.c PROPERTIES
    COMPILE_DEFINITIONS LACUNA_ARCHITECTURES="${architectures}")
endif()

# IC(0)'s inner loop takes up to 40% longer on a Xeon where it happens to straddle two lines of the instruction cache.
if(LACUNA_TARGET STREQUAL host)
  set_source_files_properties(ops/solve/incomplete/cpu.hip PROPERTIES COMPILE_OPTIONS -falign-loops=64)
endif()

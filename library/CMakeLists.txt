list(TRANSFORM LACUNA_DEVICE_FOLDERS REPLACE ".+" "device/\\0/*" OUTPUT_VARIABLE device_patterns)
file(GLOB sources CONFIGURE_DEPENDS core/* rocsparse/* ops/*/* device/*.c ${device_patterns})
list(FILTER sources INCLUDE REGEX "\\.(c|cpp|hip)$")
set(kernels ${sources})
list(FILTER kernels INCLUDE REGEX "\\.hip$")
set_source_files_properties(${kernels} PROPERTIES LANGUAGE ${LACUNA_KERNEL_LANGUAGE})
file(GLOB hipsparse_sources CONFIGURE_DEPENDS hipsparse/*.c)

add_library(rocsparse ${sources})
add_library(hipsparse ${hipsparse_sources})
set_target_properties(rocsparse PROPERTIES VERSION 1.0 SOVERSION 1)
set_target_properties(hipsparse PROPERTIES VERSION 4.2 SOVERSION 4)

string(TOUPPER ${LACUNA_TARGET} target_name)
target_compile_definitions(rocsparse PRIVATE LACUNA_TARGET_${target_name})
target_include_directories(rocsparse PRIVATE device/${LACUNA_TARGET})
target_link_libraries(rocsparse PRIVATE $<BUILD_INTERFACE:${LACUNA_PRIVATE_LIBRARIES}> Threads::Threads m)
target_link_libraries(hipsparse PRIVATE rocsparse)

foreach(library rocsparse hipsparse)
  add_library(roc::${library} ALIAS ${library})
  target_compile_definitions(${library} PUBLIC ${LACUNA_PLATFORM_MACRO})
  target_include_directories(${library} PRIVATE . PUBLIC
    $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include> $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
  if(NOT LACUNA_TARGET STREQUAL amd)
    target_include_directories(${library} PUBLIC
      $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include/lacuna> $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}/lacuna>)
  endif()
  target_link_libraries(${library} PUBLIC ${LACUNA_RUNTIME} PRIVATE $<BUILD_INTERFACE:lacuna_warnings>)
  # Hidden visibility does not reach what the C++ library and the GPU compilers add.
  target_link_options(${library} PRIVATE LINKER:--version-script=${CMAKE_CURRENT_SOURCE_DIR}/exports.map)
endforeach()

execute_process(COMMAND git describe --always --dirty WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}
  OUTPUT_VARIABLE revision OUTPUT_STRIP_TRAILING_WHITESPACE ERROR_QUIET)
set_source_files_properties(rocsparse/handle.c hipsparse/handle.c PROPERTIES
  COMPILE_DEFINITIONS LACUNA_GIT_REVISION="${revision}")

# The modules rocsparse and rocsparse_enums. They hold only declarations, so a program links just librocsparse.
file(GLOB_RECURSE headers CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/include/rocsparse/*.h)
set(modules ${CMAKE_CURRENT_BINARY_DIR}/rocsparse_enums.f90 ${CMAKE_CURRENT_BINARY_DIR}/rocsparse.f90)
add_custom_command(OUTPUT ${modules} DEPENDS generate.cmake ${headers} VERBATIM
  COMMAND ${CMAKE_COMMAND} -DHEADERS=${PROJECT_SOURCE_DIR}/include/rocsparse -DILP64=${rocsparse_ILP64}
    -P ${CMAKE_CURRENT_SOURCE_DIR}/generate.cmake)
add_custom_target(rocsparse-fortran-sources DEPENDS ${modules})
add_dependencies(rocsparse rocsparse-fortran-sources) # Whoever has built the library can install.
install(FILES ${modules} DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/rocsparse)

include(CheckLanguage)
check_language(Fortran)
if(NOT CMAKE_Fortran_COMPILER)
  return()
endif()
enable_language(Fortran)
if(CMAKE_Fortran_COMPILER_ID STREQUAL GNU)
  add_compile_options("$<$<COMPILE_LANGUAGE:Fortran>:-std=f2018;-Wall;$<$<BOOL:${LACUNA_WERROR}>:-Werror>>")
endif()

add_library(rocsparse-fortran OBJECT ${modules})
add_dependencies(rocsparse-fortran rocsparse-fortran-sources)
target_include_directories(rocsparse-fortran INTERFACE ${CMAKE_CURRENT_BINARY_DIR})
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/rocsparse_enums.mod ${CMAKE_CURRENT_BINARY_DIR}/rocsparse.mod
  DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/rocsparse OPTIONAL)

if(LACUNA_BUILD_CLIENTS)
  add_subdirectory(${PROJECT_SOURCE_DIR}/clients/samples/fortran ${PROJECT_BINARY_DIR}/clients/samples/fortran)
endif()

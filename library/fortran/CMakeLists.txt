# Two modules for each library, such as rocsparse and rocsparse_enums. They hold only declarations, so a program links
# just the C libraries.
include(CheckLanguage)
check_language(Fortran)
if(CMAKE_Fortran_COMPILER)
  enable_language(Fortran)
endif()
if(CMAKE_Fortran_COMPILER_ID STREQUAL GNU)
  add_compile_options("$<$<COMPILE_LANGUAGE:Fortran>:-std=f2018;-Wall;$<$<BOOL:${LACUNA_WERROR}>:-Werror>>")
endif()

foreach(library ${LACUNA_LIBRARIES})
  file(GLOB_RECURSE headers CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/include/${library}/*.h)
  set(stem ${CMAKE_CURRENT_BINARY_DIR}/${library})
  set(modules ${stem}_enums.f90 ${stem}.f90)
  add_custom_command(OUTPUT ${modules} DEPENDS generate.cmake ${headers} VERBATIM
    COMMAND ${CMAKE_COMMAND} -DLIBRARY=${library} -DINCLUDE=${PROJECT_SOURCE_DIR}/include -DILP64=${rocsparse_ILP64}
      -P ${CMAKE_CURRENT_SOURCE_DIR}/generate.cmake)
  add_custom_target(${library}-fortran-sources DEPENDS ${modules})
  add_dependencies(${library} ${library}-fortran-sources) # Whoever has built the library can install.
  install(FILES ${modules} DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/${library})

  if(CMAKE_Fortran_COMPILER)
    add_library(${library}-fortran OBJECT ${modules})
    add_dependencies(${library}-fortran ${library}-fortran-sources)
    target_include_directories(${library}-fortran INTERFACE ${CMAKE_CURRENT_BINARY_DIR})
    install(FILES ${stem}_enums.mod ${stem}.mod DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/${library} OPTIONAL)
  endif()
endforeach()

if(CMAKE_Fortran_COMPILER AND LACUNA_BUILD_CLIENTS)
  add_subdirectory(${PROJECT_SOURCE_DIR}/clients/samples/fortran ${PROJECT_BINARY_DIR}/clients/samples/fortran)
endif()

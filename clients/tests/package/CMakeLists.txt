# A project of a user's, which the `check` script builds against the installed tree.
cmake_minimum_required(VERSION 3.22)
project(UsesLacuna LANGUAGES C)

foreach(library hipsparse rocsparse)
  find_package(${library} 4.2 REQUIRED CONFIG)
  add_executable(uses_${library} uses_${library}.c)
  target_link_libraries(uses_${library} PRIVATE roc::${library})
endforeach()

if(NOT EXISTS ${ROCSPARSE_INCLUDE_DIR}/rocsparse/rocsparse.h OR NOT TARGET ${HIPSPARSE_LIBRARIES})
  message(FATAL_ERROR "The packages' variables are not set.")
endif()

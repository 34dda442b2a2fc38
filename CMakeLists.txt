cmake_minimum_required(VERSION 3.22)
file(STRINGS include/lacuna/lacuna.h version REGEX "^#define LACUNA_VERSION_")
list(TRANSFORM version REPLACE ".* " "")
list(JOIN version . version)
project(Lacuna VERSION ${version} DESCRIPTION "A sparse BLAS with the rocSPARSE and hipSPARSE interfaces" LANGUAGES C CXX)

# There is no default, so that a build node without a card cannot ship a CPU library by accident.
set(LACUNA_TARGET "" CACHE STRING "What the kernels are built for: amd, nvidia, host or emulated")
set_property(CACHE LACUNA_TARGET PROPERTY STRINGS amd nvidia host emulated)
if(NOT LACUNA_TARGET MATCHES "^(amd|nvidia|host|emulated)$")
  message(FATAL_ERROR "Name the target with -DLACUNA_TARGET=amd, nvidia, host or emulated, or use a preset.")
endif()
option(LACUNA_BUILD_CLIENTS "Build rocsparse-bench and the samples" ${PROJECT_IS_TOP_LEVEL})
option(LACUNA_BUILD_TESTS "Build the tests, if the clients are built" ${PROJECT_IS_TOP_LEVEL})
option(LACUNA_BUILD_FORTRAN "Generate the Fortran module, and compile it if there is a compiler" ${PROJECT_IS_TOP_LEVEL})
option(LACUNA_WERROR "Treat compiler warnings as errors" OFF)
option(rocsparse_ILP64 "Make rocsparse_int 64 bits wide, and leave out hipSPARSE" OFF)
if(PROJECT_IS_TOP_LEVEL)
  option(BUILD_SHARED_LIBS "Build shared libraries" ON)
elseif(NOT DEFINED BUILD_SHARED_LIBS)
  set(BUILD_SHARED_LIBS ON) # Not in the cache, where it would change the enclosing project's libraries.
endif()

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()
find_program(LACUNA_CCACHE ccache)
foreach(language C CXX CUDA HIP)
  set(CMAKE_${language}_STANDARD 17)
  set(CMAKE_${language}_STANDARD_REQUIRED ON)
  set(CMAKE_${language}_VISIBILITY_PRESET hidden)
  if(LACUNA_CCACHE AND PROJECT_IS_TOP_LEVEL AND NOT DEFINED CMAKE_${language}_COMPILER_LAUNCHER)
    set(CMAKE_${language}_COMPILER_LAUNCHER ${LACUNA_CCACHE})
  endif()
endforeach()
set(CMAKE_C_STANDARD 11)
set(CMAKE_VISIBILITY_INLINES_HIDDEN ON)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
set(CMAKE_LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib)
set(CMAKE_ARCHIVE_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib)
set(CMAKE_BUILD_RPATH_USE_ORIGIN ON)

include(GNUInstallDirs)
find_package(Threads REQUIRED)

add_library(lacuna_warnings INTERFACE)
target_compile_options(lacuna_warnings INTERFACE
  "$<$<COMPILE_LANGUAGE:C,CXX,HIP>:-Wall;-Wextra;-Wshadow;-Wformat=2;-Wvla;$<$<BOOL:${LACUNA_WERROR}>:-Werror>>"
  "$<$<COMPILE_LANGUAGE:C>:-Wpedantic;-Wstrict-prototypes;-Wmissing-prototypes;-Wconversion;-Wno-sign-conversion>"
  "$<$<COMPILE_LANGUAGE:CUDA>:$<$<BOOL:${LACUNA_WERROR}>:--Werror=all-warnings>>")

# Each of these sets:
#   LACUNA_KERNEL_LANGUAGE  what compiles the .hip files
#   LACUNA_DEVICE_FOLDERS   its folders under library/device
#   LACUNA_PLATFORM_MACRO, LACUNA_RUNTIME  the definition and the HIP runtime that every user of the headers needs
#   LACUNA_RUNTIME_FOLDER   its folder under library/hip_runtime, where that runtime is Lacuna's own
#   LACUNA_PRIVATE_LIBRARIES, LACUNA_STATIC_LIBRARIES  what librocsparse links, as targets and for a user's linker
include(cmake/target-${LACUNA_TARGET}.cmake)
include(cmake/release.cmake)

set(LACUNA_LIBRARIES rocsparse)
if(NOT rocsparse_ILP64)
  list(APPEND LACUNA_LIBRARIES hipsparse) # Its arrays are of int, and it hands them on as they are.
endif()
if(NOT BUILD_SHARED_LIBS)
  # A C program gets none of these by itself.
  set(cxx_runtime ${CMAKE_CXX_IMPLICIT_LINK_LIBRARIES})
  list(FILTER cxx_runtime INCLUDE REGEX "c\\+\\+")
  list(APPEND LACUNA_STATIC_LIBRARIES ${cxx_runtime} pthread m)
else()
  unset(LACUNA_STATIC_LIBRARIES)
endif()

add_subdirectory(library)
if(hipsparse IN_LIST LACUNA_LIBRARIES AND BUILD_SHARED_LIBS AND NOT LACUNA_TARGET STREQUAL amd)
  add_subdirectory(library/cusparse)
endif()
if(LACUNA_BUILD_CLIENTS)
  enable_testing()
  # Real matrices and other data that the repository does not hold.
  set(LACUNA_SHARED_DIR "$ENV{LACUNA_SHARED_DIR}")
  if(NOT LACUNA_SHARED_DIR)
    set(LACUNA_SHARED_DIR ${PROJECT_SOURCE_DIR}/../shared)
  endif()
  add_subdirectory(clients/common)
  add_subdirectory(clients/bench)
  add_subdirectory(clients/samples)
  if(LACUNA_BUILD_TESTS)
    add_subdirectory(clients/tests)
    add_subdirectory(clients/fuzz)
  endif()
endif()
if(LACUNA_BUILD_FORTRAN)
  add_subdirectory(library/fortran)
endif()
include(cmake/install.cmake)
if(PROJECT_IS_TOP_LEVEL)
  include(cmake/packages.cmake)
endif()

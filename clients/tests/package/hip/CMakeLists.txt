# A project that was written for ROCm, and has no kernels.
cmake_minimum_required(VERSION 3.22)
project(UsesHip LANGUAGES CXX)

foreach(package ${PACKAGES})
  find_package(${package} REQUIRED)
endforeach()
if(NOT HIP_VERSION VERSION_GREATER_EQUAL 7 OR NOT TARGET hip::device)
  message(FATAL_ERROR "The package hip is not complete.")
endif()

add_executable(uses_hip uses_hip.cpp)
target_compile_options(uses_hip PRIVATE -Wall -Wextra -Wpedantic -Werror)
target_link_libraries(uses_hip PRIVATE roc::rocsparse hip::host)

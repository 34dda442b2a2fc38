find_package(OpenMP REQUIRED COMPONENTS CXX)

# GPUs fuse multiplication and addition, so with this the CPU rounds as they do. On x86-64 it needs asking for.
include(CheckCXXSourceRuns)
if(CMAKE_SYSTEM_PROCESSOR STREQUAL x86_64 AND NOT CMAKE_CROSSCOMPILING)
  check_cxx_source_runs("int main() { return !__builtin_cpu_supports(\"fma\"); }" LACUNA_BUILD_MACHINE_HAS_FMA)
endif()
option(LACUNA_HOST_FMA "Use x86-64's fused multiply-add, which the CPU must then have" ${LACUNA_BUILD_MACHINE_HAS_FMA})
if(LACUNA_HOST_FMA)
  set(LACUNA_KERNEL_OPTIONS -mfma -ffp-contract=fast)
endif()

set(LACUNA_KERNEL_LANGUAGE CXX)
set(LACUNA_DEVICE_FOLDERS host cpu)
set(LACUNA_PLATFORM_MACRO LACUNA_PLATFORM_HOST)
set(LACUNA_PRIVATE_LIBRARIES OpenMP::OpenMP_CXX)
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU)
  set(LACUNA_STATIC_LIBRARIES gomp)
else()
  set(LACUNA_STATIC_LIBRARIES ${OpenMP_CXX_LIBRARIES}) # By path, as the linker does not search LLVM's folder.
endif()

find_package(OpenMP REQUIRED COMPONENTS C)

# The folder of the library that --peer races. On amd that is the installed rocSPARSE, through peer_process.c.
# The vendors' typed calls take 32-bit indices, so an ILP64 build races neither.
if(LACUNA_TARGET STREQUAL "nvidia" AND NOT rocsparse_ILP64)
  set(peer cusparse)
elseif(LACUNA_KERNEL_LANGUAGE STREQUAL CXX)
  set(peer plain)
endif()

file(GLOB sources CONFIGURE_DEPENDS *.c routines/*.c)
if(peer)
  file(GLOB peer_sources CONFIGURE_DEPENDS ${peer}/*.c)
endif()
add_executable(rocsparse-bench ${sources} ${peer_sources})
target_compile_definitions(rocsparse-bench PRIVATE _DEFAULT_SOURCE)
target_link_libraries(rocsparse-bench PRIVATE lacuna_common OpenMP::OpenMP_C lacuna_warnings ${CMAKE_DL_LIBS})
# The program must start on another librocsparse, which lacks some of the functions that it names.
target_compile_options(rocsparse-bench PRIVATE -fplt)
target_link_options(rocsparse-bench PRIVATE LINKER:-z,lazy)
if(LACUNA_TARGET STREQUAL "amd" AND NOT rocsparse_ILP64)
  set_source_files_properties(peer_process.c PROPERTIES COMPILE_DEFINITIONS LACUNA_ROCM_LIBRARY_DIR="${hip_LIB_INSTALL_DIR}")
endif()
if(peer STREQUAL "cusparse")
  target_link_libraries(rocsparse-bench PRIVATE CUDA::cusparse)
  # Several peers are calls that cuSPARSE has deprecated without a successor.
  target_compile_definitions(rocsparse-bench PRIVATE DISABLE_CUSPARSE_DEPRECATED)
endif()

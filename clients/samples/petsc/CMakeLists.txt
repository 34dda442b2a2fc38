# Built with Lacuna where PETSc and MPI are found. It also builds alone, against an installed Lacuna.
if(NOT TARGET roc::rocsparse)
  cmake_minimum_required(VERSION 3.22)
  project(PetscSample LANGUAGES C)
  find_package(rocsparse REQUIRED CONFIG)
  enable_testing()
  set(search REQUIRED)
else()
  set(search QUIET)
endif()

find_package(PkgConfig ${search})
if(PkgConfig_FOUND)
  pkg_check_modules(PETSC ${search} IMPORTED_TARGET PETSc>=3.18)
endif()
if(PETSC_FOUND)
  find_package(MPI ${search} COMPONENTS C)
endif()
if(NOT PETSC_FOUND OR NOT MPI_C_FOUND)
  message(STATUS "The PETSc sample is left out: it needs PETSc 3.18 or later, with MPI")
  return()
endif()

add_executable(sample-petsc_cg petsc_cg.c)
target_link_libraries(sample-petsc_cg PRIVATE
  roc::rocsparse PkgConfig::PETSC MPI::MPI_C m $<TARGET_NAME_IF_EXISTS:lacuna_warnings>)

set(environment
  OMP_NUM_THREADS=1
  ASAN_OPTIONS=detect_leaks=0 # MPI keeps memory until the process ends.
  # Open MPI: as root, and with more ranks than cores.
  OMPI_ALLOW_RUN_AS_ROOT=1 OMPI_ALLOW_RUN_AS_ROOT_CONFIRM=1 OMPI_MCA_mpi_yield_when_idle=1
  OMPI_MCA_rmaps_base_oversubscribe=1 OMPI_MCA_hwloc_base_binding_policy=none
  PRTE_MCA_rmaps_default_mapping_policy=:oversubscribe
  # Ranks talk over shared memory and loopback alone, with no remote shell and no search for displays.
  OMPI_MCA_pml=ob1 OMPI_MCA_btl=self,vader OMPI_MCA_btl_vader_single_copy_mechanism=none OMPI_MCA_osc=^ucx
  OMPI_MCA_oob_tcp_if_include=lo OMPI_MCA_plm_rsh_agent=false HWLOC_COMPONENTS=-gl)
foreach(ranks 1 2 4)
  add_test(NAME Sample.petsc_cg.${ranks}
    COMMAND ${MPIEXEC_EXECUTABLE} ${MPIEXEC_NUMPROC_FLAG} ${ranks} $<TARGET_FILE:sample-petsc_cg> -side 9)
  set_tests_properties(Sample.petsc_cg.${ranks} PROPERTIES
    ENVIRONMENT "${environment}" SKIP_RETURN_CODE 77 TIMEOUT 300 RESOURCE_LOCK mpi)
endforeach()

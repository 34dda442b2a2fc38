add_executable(sample-fortran csrmv.f90 device_memory.c)
target_link_libraries(sample-fortran PRIVATE rocsparse-fortran roc::rocsparse lacuna_warnings)
set_target_properties(sample-fortran PROPERTIES LINKER_LANGUAGE Fortran)
add_test(NAME Sample.fortran COMMAND sample-fortran)

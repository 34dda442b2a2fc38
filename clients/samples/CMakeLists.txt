# Each sample is a program that checks its own result, and so is a test.
file(GLOB samples CONFIGURE_DEPENDS *.c)
foreach(source ${samples})
  cmake_path(GET source STEM name)
  file(STRINGS ${source} uses_hipsparse REGEX "#include <hipsparse/")
  if(uses_hipsparse AND NOT TARGET hipsparse)
    continue()
  endif()
  add_executable(sample-${name} ${source})
  target_link_libraries(sample-${name} PRIVATE ${LACUNA_LIBRARIES} lacuna_common lacuna_warnings m)
  add_test(NAME Sample.${name} COMMAND sample-${name})
  set_tests_properties(Sample.${name} PROPERTIES
    SKIP_RETURN_CODE 77 ENVIRONMENT LACUNA_SHARED_DIR=${PROJECT_SOURCE_DIR}/../shared)
endforeach()

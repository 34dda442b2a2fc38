find_package(GTest REQUIRED)
include(GoogleTest)

set(LACUNA_TEST_FILES *_test.cpp CACHE STRING "Patterns of the test files to build")
file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${LACUNA_TEST_FILES})
list(FILTER sources EXCLUDE REGEX "/cusparse/[^/]*$")
if(rocsparse_ILP64)
  list(FILTER sources EXCLUDE REGEX "/hipsparse_[^/]*$")
endif()
if(sources MATCHES "/operations/[^/;]*_test.cpp")
  file(GLOB table CONFIGURE_DEPENDS operations/*.cpp)
  list(FILTER table EXCLUDE REGEX "_test.cpp$")
  list(APPEND sources ${table})
endif()
file(GLOB support CONFIGURE_DEPENDS support/*.cpp)
add_executable(lacuna-test ${sources} ${support})
target_link_libraries(lacuna-test PRIVATE ${LACUNA_LIBRARIES} lacuna_common lacuna_warnings GTest::gtest_main)
if(LACUNA_TARGET STREQUAL "nvidia")
  target_sources(lacuna-test PRIVATE state/overlap_test.hip runtime/kernels_test.hip)
  set_source_files_properties(state/overlap_test.hip runtime/kernels_test.hip PROPERTIES LANGUAGE CUDA)
endif()
target_include_directories(lacuna-test PRIVATE .)
target_compile_definitions(lacuna-test PRIVATE LC_ROCM_RELEASE=${rocm_release_number})
add_dependencies(lacuna-test rocsparse-bench)
if(rocsparse_ILP64)
  include(ilp64/wide_hipsparse.cmake)
endif()
if(sources MATCHES "bad_arguments_test|empty_problems_test")
  add_subdirectory(interface)
endif()

if(TARGET lacuna-cusparse)
  include(cusparse/tests.cmake)
endif()

# The tridiagonal solvers are compared with LAPACK's. GPU builds leave it out, as they often run on another machine.
if(LACUNA_KERNEL_LANGUAGE STREQUAL CXX)
  find_package(LAPACK QUIET)
endif()
if(LAPACK_FOUND)
  target_link_libraries(lacuna-test PRIVATE LAPACK::LAPACK)
  set_source_files_properties(solve/banded_accuracy_test.cpp PROPERTIES COMPILE_DEFINITIONS LACUNA_HAS_LAPACK)
endif()

# Optimising the tests takes far longer than it saves. The loops that matter are in support/.
set_source_files_properties(${sources} PROPERTIES COMPILE_OPTIONS "-O0;-g0;-fno-sanitize=all")
set_source_files_properties(operations/table.cpp interface/huge_test.cpp PROPERTIES
  COMPILE_OPTIONS "-O1;-g0;-fno-sanitize=all")
set_source_files_properties(operations/table_test.cpp PROPERTIES
  COMPILE_DEFINITIONS LACUNA_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
set_source_files_properties(support/fixture.cpp PROPERTIES COMPILE_DEFINITIONS LACUNA_TARGET="${LACUNA_TARGET}")
set_source_files_properties(interface/support_table_test.cpp PROPERTIES
  COMPILE_DEFINITIONS LACUNA_DOCS_DIR="${PROJECT_SOURCE_DIR}/docs")
set_source_files_properties(bench/bench_test.cpp PROPERTIES
  COMPILE_DEFINITIONS LACUNA_CHART_PATH="${PROJECT_SOURCE_DIR}/tools/chart")
set_source_files_properties(support/paths.cpp PROPERTIES COMPILE_DEFINITIONS
  "LACUNA_SHARED_DIR=\"${LACUNA_SHARED_DIR}\";LACUNA_BENCH_PATH=\"$<TARGET_FILE:rocsparse-bench>\"")

gtest_discover_tests(lacuna-test DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60)
add_test(NAME Report.SurvivesAHangAndACrash COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/report/check $<TARGET_FILE:rocsparse-bench>)

# The tests of the cuSPARSE stand-in. They have a program of their own, which sees the toolkit's cusparse.h.
set(here ${CMAKE_CURRENT_LIST_DIR})
file(GLOB cusparse_tests CONFIGURE_DEPENDS ${here}/*_test.cpp)
add_executable(cusparse-test ${cusparse_tests} ${support})
target_include_directories(cusparse-test PRIVATE .)
target_link_libraries(cusparse-test PRIVATE lacuna-cusparse ${LACUNA_LIBRARIES} lacuna_common lacuna_warnings
  GTest::gtest_main)
set_source_files_properties(${cusparse_tests} PROPERTIES COMPILE_OPTIONS "-O0;-g0;-fno-sanitize=all")
gtest_discover_tests(cusparse-test DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60 PROPERTIES TIMEOUT 600)

if(LACUNA_TARGET STREQUAL emulated) # Other programs cannot load its sanitizers.
  return()
endif()
add_executable(cusparse-user ${here}/uses_cusparse.c)
target_include_directories(cusparse-user SYSTEM PRIVATE $<TARGET_PROPERTY:lacuna-cusparse,INTERFACE_INCLUDE_DIRECTORIES>)
target_link_libraries(cusparse-user PRIVATE ${LACUNA_CUSPARSE_LIBRARY} ${CMAKE_DL_LIBS} lacuna_warnings)

# Only the nvidia build installs the stand-in. There these checks take it from the tree that Package.Install has moved.
set(checks ExportsEverySymbol DocsListWhatIsRefused LauncherRedirects LauncherRunsAnyProgram)
set(tree ${PROJECT_BINARY_DIR})
if(LACUNA_TARGET STREQUAL nvidia)
  list(APPEND checks Frameworks)
  set(tree ${PROJECT_BINARY_DIR}/package-test/moved)
endif()
foreach(check ${checks})
  add_test(NAME Cusparse.${check} COMMAND ${here}/check ${check} ${tree} ${LACUNA_CUSPARSE_LIBRARY} ${PROJECT_BINARY_DIR})
  set_tests_properties(Cusparse.${check} PROPERTIES SKIP_RETURN_CODE 77 FIXTURES_REQUIRED installed)
endforeach()

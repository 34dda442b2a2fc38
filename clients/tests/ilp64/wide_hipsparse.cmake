# An ILP64 build has no hipSPARSE, but most tests call both libraries. They get a private one, compiled from the same
# sources with rocsparse_int for int, so that the same arrays serve both and the tests run as they are.
file(GLOB_RECURSE wide_sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/library/hipsparse/*.c)
add_library(wide_hipsparse STATIC ${wide_sources})
target_include_directories(wide_hipsparse PRIVATE ${PROJECT_SOURCE_DIR}/library)
target_compile_definitions(wide_hipsparse PRIVATE LACUNA_GIT_REVISION="wide")
target_compile_options(wide_hipsparse PRIVATE
  -O0 -w -Wno-incompatible-pointer-types -include ${CMAKE_CURRENT_LIST_DIR}/widen_int.h)
target_link_libraries(wide_hipsparse PRIVATE rocsparse)

# Each function that takes a pointer to int goes through call_or_skip.
file(GLOB_RECURSE headers CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/include/hipsparse/*.h)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${headers})
set(macros "")
foreach(header ${headers})
  file(READ ${header} text)
  string(REGEX MATCHALL "hipsparse[A-Za-z0-9_]+\\([^()]*[ (]int \\*" functions "${text}")
  list(TRANSFORM functions REPLACE "\\(.*" "")
  foreach(name ${functions})
    string(APPEND macros "#define ${name}(...) call_or_skip(${name}, __VA_ARGS__)\n")
  endforeach()
endforeach()
file(CONFIGURE OUTPUT ilp64/guarded_calls.h CONTENT "${macros}")

target_include_directories(lacuna-test BEFORE PRIVATE ${CMAKE_CURRENT_LIST_DIR} ${CMAKE_CURRENT_BINARY_DIR}/ilp64)
target_link_libraries(lacuna-test PRIVATE wide_hipsparse)

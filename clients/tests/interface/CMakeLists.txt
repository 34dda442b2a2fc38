# The exported functions as data, taken from the headers, and a valid call of each.
list(TRANSFORM LACUNA_LIBRARIES REPLACE ".+" ${PROJECT_SOURCE_DIR}/include/\\0/*.h OUTPUT_VARIABLE patterns)
file(GLOB_RECURSE headers CONFIGURE_DEPENDS ${patterns})
list(APPEND headers ${PROJECT_SOURCE_DIR}/include/lacuna/lacuna.h ${PROJECT_SOURCE_DIR}/library/rocsparse/support/unlisted.h)
add_custom_command(OUTPUT interface.c DEPENDS generate.cmake ${headers} VERBATIM
  COMMAND ${CMAKE_COMMAND} "-DHEADERS=${headers}" -P ${CMAKE_CURRENT_SOURCE_DIR}/generate.cmake)
set_source_files_properties(${CMAKE_CURRENT_BINARY_DIR}/interface.c PROPERTIES COMPILE_OPTIONS -w)

add_library(lacuna_interface STATIC interface.c good_calls.cpp)
target_include_directories(lacuna_interface PRIVATE . ${PROJECT_SOURCE_DIR}/library)
target_compile_options(lacuna_interface PRIVATE -O0 -g0 -fno-sanitize=all)
target_link_libraries(lacuna_interface PRIVATE ${LACUNA_LIBRARIES} lacuna_warnings)
target_link_libraries(lacuna-test PRIVATE lacuna_interface ${CMAKE_DL_LIBS})

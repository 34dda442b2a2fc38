find_package(OpenMP REQUIRED COMPONENTS C)
find_package(LibArchive REQUIRED)
find_package(ZLIB REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *.c)
add_library(lacuna_common STATIC ${sources})
target_include_directories(lacuna_common PUBLIC ${CMAKE_CURRENT_SOURCE_DIR}/..)
target_compile_definitions(lacuna_common PRIVATE _DEFAULT_SOURCE)
target_link_libraries(lacuna_common PUBLIC roc::rocsparse m
  PRIVATE OpenMP::OpenMP_C LibArchive::LibArchive ZLIB::ZLIB lacuna_warnings)

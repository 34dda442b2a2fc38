# Each target is a program fuzz-NAME, with inputs in seeds/NAME. With LACUNA_FUZZ it is a libFuzzer program under ASan
# and UBSan. Otherwise it replays those inputs, with seeded changes, as a test.
option(LACUNA_FUZZ "Link the fuzz targets with libFuzzer; needs clang and the host target" OFF)
find_package(LibArchive REQUIRED)
find_package(ZLIB REQUIRED)

add_library(fuzzed STATIC)
target_link_libraries(fuzzed PUBLIC lacuna_warnings LibArchive::LibArchive ZLIB::ZLIB)
if(LACUNA_FUZZ)
  # Only what the targets reach is compiled. The linker drops the other functions of these files, and their needs.
  set(patterns hip_runtime/*.c hip_runtime/cpu/* core/* device/*.c device/host/* device/cpu/* primitives/arrays/* ops/inspect/check/*
    ops/convert/any/convert.c ops/convert/bell/* ops/convert/ell/* ops/convert/sort/* rocsparse/inspect/check_matrix.c
    rocsparse/convert/conversion.c rocsparse/objects/handle.c rocsparse/objects/spmat_*.c)
  list(TRANSFORM patterns PREPEND ${PROJECT_SOURCE_DIR}/library/)
  file(GLOB sources CONFIGURE_DEPENDS ${patterns} ../common/*.c)
  list(FILTER sources INCLUDE REGEX "\\.(c|cpp|hip)$")
  set(kernels ${sources})
  list(FILTER kernels INCLUDE REGEX "\\.hip$")
  set_source_files_properties(${kernels} PROPERTIES LANGUAGE CXX)
  target_sources(fuzzed PRIVATE ${sources})
  target_include_directories(fuzzed PUBLIC .. $<TARGET_PROPERTY:rocsparse,INCLUDE_DIRECTORIES>)
  target_compile_definitions(fuzzed PUBLIC $<TARGET_PROPERTY:rocsparse,COMPILE_DEFINITIONS>
    PRIVATE _GNU_SOURCE LACUNA_GIT_REVISION="fuzz" LC_ROCM_RELEASE=${rocm_release_number}
    FUZZING_BUILD_MODE_UNSAFE_FOR_PRODUCTION)
  target_compile_options(fuzzed PUBLIC -O1 -g1 -ffunction-sections -fdata-sections
    -fsanitize=fuzzer-no-link,address,undefined -fno-sanitize=vptr,function -fno-sanitize-recover=all)
  target_link_options(fuzzed PUBLIC -fsanitize=fuzzer,address,undefined LINKER:--gc-sections,-z,start-stop-gc)
  target_link_libraries(fuzzed PUBLIC ${LACUNA_PRIVATE_LIBRARIES})
else()
  target_sources(fuzzed PRIVATE replay.c)
  target_compile_options(fuzzed PUBLIC -O0)
  target_link_libraries(fuzzed PUBLIC lacuna_common)
endif()

add_custom_target(fuzzers)
foreach(name matrix_market smtx binary_csr packed check_matrix)
  if(name STREQUAL check_matrix)
    add_executable(fuzz-${name} check_matrix.c)
  else()
    add_executable(fuzz-${name} matrix_file.c)
    target_compile_definitions(fuzz-${name} PRIVATE FORMAT="${name}")
  endif()
  target_link_libraries(fuzz-${name} PRIVATE fuzzed)
  add_dependencies(fuzzers fuzz-${name})
  file(GLOB seeds CONFIGURE_DEPENDS seeds/${name}/*)
  add_test(NAME Fuzz.${name} COMMAND fuzz-${name} ${seeds})
endforeach()

# What `cmake --install` puts under the prefix. Paths between its parts are relative, so the tree can be moved.
include(CMakePackageConfigHelpers)

set(interface_version 4.2.0)
set(staging ${PROJECT_BINARY_DIR}/package)

# What a user of the headers needs of the GPU runtime, said once for CMake and once for pkg-config.
set(cflags "-D${LACUNA_PLATFORM_MACRO}")
if(LACUNA_TARGET STREQUAL amd)
  set(find_runtime "find_dependency(hip CONFIG HINTS \"${hip_DIR}\")")
  string(APPEND cflags " -I${hip_INCLUDE_DIR}")
  set(runtime_libs "-L${hip_LIB_INSTALL_DIR} -lamdhip64")
else()
  string(APPEND cflags " -I\${includedir}/lacuna")
  install(DIRECTORY include/lacuna/hip DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/lacuna)
endif()
if(LACUNA_TARGET STREQUAL nvidia)
  cmake_path(GET CUDAToolkit_BIN_DIR PARENT_PATH cuda_root)
  set(find_runtime "if(NOT DEFINED CUDAToolkit_ROOT AND NOT DEFINED ENV{CUDAToolkit_ROOT} AND EXISTS \"${cuda_root}\")
  set(CUDAToolkit_ROOT \"${cuda_root}\")
endif()
find_dependency(CUDAToolkit)")
  list(JOIN CUDAToolkit_INCLUDE_DIRS " -isystem " cuda_includes)
  string(APPEND cflags " -isystem ${cuda_includes}")
  set(runtime_libs "-L${CUDAToolkit_LIBRARY_DIR} -lcudart")
endif()

file(RELATIVE_PATH pc_to_prefix ${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig ${CMAKE_INSTALL_PREFIX})
file(RELATIVE_PATH prefix_to_include ${CMAKE_INSTALL_PREFIX} ${CMAKE_INSTALL_FULL_INCLUDEDIR})
file(RELATIVE_PATH prefix_to_lib ${CMAKE_INSTALL_PREFIX} ${CMAKE_INSTALL_FULL_LIBDIR})
string(REGEX REPLACE "/$" "" pc_to_prefix ${pc_to_prefix})

foreach(library rocsparse hipsparse)
  string(TOUPPER ${library} LIBRARY)
  set(package_dir ${CMAKE_INSTALL_LIBDIR}/cmake/${library})
  set_target_properties(${library} PROPERTIES INSTALL_RPATH $ORIGIN INSTALL_RPATH_USE_LINK_PATH ON)
  install(TARGETS ${library} EXPORT ${library}-targets)
  install(EXPORT ${library}-targets NAMESPACE roc:: DESTINATION ${package_dir})
  install(DIRECTORY include/${library} TYPE INCLUDE)

  configure_package_config_file(cmake/package-config.cmake.in ${staging}/${library}-config.cmake
    INSTALL_DESTINATION ${package_dir} PATH_VARS CMAKE_INSTALL_INCLUDEDIR NO_CHECK_REQUIRED_COMPONENTS_MACRO)
  write_basic_package_version_file(${staging}/${library}-config-version.cmake
    VERSION ${interface_version} COMPATIBILITY AnyNewerVersion)
  install(FILES ${staging}/${library}-config.cmake ${staging}/${library}-config-version.cmake DESTINATION ${package_dir})

  configure_file(cmake/package.pc.in ${staging}/${library}.pc @ONLY)
  install(FILES ${staging}/${library}.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)

  # hipsparse comes next, and stands on this rocsparse.
  set(find_runtime "find_dependency(rocsparse CONFIG PATHS \"\${CMAKE_CURRENT_LIST_DIR}/../rocsparse\" NO_DEFAULT_PATH)")
  string(PREPEND runtime_libs "-lrocsparse ")
endforeach()
install(FILES include/lacuna/lacuna.h DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/lacuna)
install(FILES LICENSE TYPE DOC)

if(TARGET rocsparse-bench)
  file(RELATIVE_PATH bin_to_lib ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_LIBDIR})
  set_target_properties(rocsparse-bench PROPERTIES INSTALL_RPATH $ORIGIN/${bin_to_lib} INSTALL_RPATH_USE_LINK_PATH ON)
  install(TARGETS rocsparse-bench)
endif()

# A program cannot link the emulated build without its sanitizers.
if(LACUNA_BUILD_CLIENTS AND LACUNA_BUILD_TESTS AND BUILD_SHARED_LIBS AND NOT LACUNA_TARGET STREQUAL emulated)
  foreach(check Install HeadersStandAlone ExportsMatchHeaders BuildsWithCMake BuildsWithPkgConfig)
    add_test(NAME Package.${check} COMMAND ${PROJECT_SOURCE_DIR}/clients/tests/package/check ${check} ${PROJECT_BINARY_DIR})
    set_tests_properties(Package.${check} PROPERTIES
      ENVIRONMENT "CC=${CMAKE_C_COMPILER};CXX=${CMAKE_CXX_COMPILER};CMAKE=${CMAKE_COMMAND};LIBDIR=${prefix_to_lib}")
    if(check STREQUAL Install)
      set_tests_properties(Package.${check} PROPERTIES FIXTURES_SETUP installed)
    else()
      set_tests_properties(Package.${check} PROPERTIES FIXTURES_REQUIRED installed)
    endif()
  endforeach()
endif()

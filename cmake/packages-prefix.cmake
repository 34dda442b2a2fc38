# cpack reads this once for each kind of package, with CPACK_PACKAGING_INSTALL_PREFIX set only if the user set it.
if(CPACK_GENERATOR STREQUAL DEB AND NOT CPACK_PACKAGING_INSTALL_PREFIX)
  set(CPACK_PACKAGING_INSTALL_PREFIX /opt/lacuna)
endif()

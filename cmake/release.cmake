# The ROCm release that Lacuna stands in for. Sets:
#   rocsparse_version, hipsparse_version  those of the two interfaces in that release
#   rocm_release_number                   702 for 7.2, 1001 for 10.1
# and writes the two version headers under the build folder's include/.
set(rocm_releases      7.2 7.10 7.11 7.12 7.13 7.14 10.0 10.1)
set(rocsparse_versions 4.2 4.3  4.4  4.5  4.6  4.7  5.0  5.1)
set(hipsparse_versions 4.2 4.3  4.3  4.3  4.3  4.6  4.7  4.8)

set(LACUNA_ROCM_RELEASE "" CACHE STRING "The ROCm release to stand in for; if empty, that of the ROCm found, or 7.2")
set_property(CACHE LACUNA_ROCM_RELEASE PROPERTY STRINGS "" ${rocm_releases})

set(rocm_release "${LACUNA_ROCM_RELEASE}")
if(rocm_release STREQUAL "")
  set(rocm_release 7.2)
  if(LACUNA_TARGET STREQUAL amd)
    # AMD's packages record their release. Those of a distribution do not, and there HIP's version stands for it.
    set(found ${hip_VERSION})
    if(EXISTS ${CMAKE_HIP_COMPILER_ROCM_ROOT}/.info/version)
      file(STRINGS ${CMAKE_HIP_COMPILER_ROCM_ROOT}/.info/version found LIMIT_COUNT 1)
    endif()
    foreach(known ${rocm_releases})
      if(found VERSION_GREATER_EQUAL known)
        set(rocm_release ${known})
      endif()
    endforeach()
    message(NOTICE "Lacuna stands in for ROCm ${rocm_release}, having found ${found}")
  endif()
endif()

list(FIND rocm_releases ${rocm_release} column)
if(column EQUAL -1)
  list(JOIN rocm_releases ", " known)
  message(FATAL_ERROR "LACUNA_ROCM_RELEASE is ${rocm_release}, but must be one of ${known}.")
endif()
string(REPLACE . " * 100 + " formula ${rocm_release})
math(EXPR rocm_release_number ${formula})

foreach(library rocsparse hipsparse)
  list(GET ${library}_versions ${column} ${library}_version)
  string(REGEX MATCH "^[0-9]+" ${library}_major ${${library}_version})
  string(REGEX MATCH "[0-9]+$" ${library}_minor ${${library}_version})
  configure_file(include/${library}/${library}-version.h.in include/${library}/${library}-version.h @ONLY)
endforeach()

# Writes LIBRARY_enums.f90 and LIBRARY.f90 into the current folder, from the C headers.
#   cmake -DLIBRARY=rocsparse|hipsparse -DINCLUDE=FOLDER [-DILP64=ON] -P generate.cmake
cmake_minimum_required(VERSION 3.22)

include(${CMAKE_CURRENT_LIST_DIR}/../../cmake/read-headers.cmake)
file(GLOB_RECURSE headers ${INCLUDE}/${LIBRARY}/*.h)
if(LIBRARY STREQUAL hipsparse)
  list(APPEND headers ${INCLUDE}/lacuna/hip/library_types.h)
endif()
read_headers(${headers})
string(TOUPPER ${LIBRARY}_EXPORT export)

string(REGEX MATCHALL "typedef (struct [A-Za-z0-9_]+|void) \\*[A-Za-z0-9_]+" objects "${text}")
list(TRANSFORM objects REPLACE ".*\\*" "")
list(APPEND objects hipStream_t void*)

set(notice "! Generated from the C headers, which document each name.\n")
set(index_kind c_int32_t)
if(ILP64)
  set(index_kind c_int64_t)
endif()
set(out "${notice}module hipsparse_enums
    implicit none\n")
if(LIBRARY STREQUAL rocsparse)
  set(out "${notice}module rocsparse_enums
    use, intrinsic :: iso_c_binding, only: ${index_kind}
    implicit none
    private :: ${index_kind}

    integer, parameter :: rocsparse_int = ${index_kind}\n")
endif()
set(integers int)
string(REGEX MATCHALL "typedef enum [^}]*} [A-Za-z0-9_]+" enumerations "${text}")
foreach(enumeration ${enumerations})
  string(REGEX MATCH "{ (.*) } (.*)" parts "${enumeration}")
  list(APPEND integers ${CMAKE_MATCH_2})
  string(REGEX REPLACE ",$" "" enumerators "${CMAKE_MATCH_1}")
  string(REPLACE ", " "\n        enumerator :: " enumerators "${enumerators}")
  string(APPEND out "\n    enum, bind(c)\n        enumerator :: ${enumerators}\n    end enum\n")
endforeach()
file(WRITE ${LIBRARY}_enums.f90 "${out}end module ${LIBRARY}_enums\n")

# How each C type is passed. An object, an int or an enumerator that the call gives back goes by reference. Any other
# pointer may lead to the device, so it is a c_ptr by value.
foreach(type ${integers})
  set(as_${type} "integer(c_int), value")
  set(as_${type}* "integer(c_int)")
endforeach()
foreach(type ${objects})
  set(as_${type} "type(c_ptr), value")
  set(as_${type}* "type(c_ptr)")
endforeach()
set(as_rocsparse_error* "type(c_ptr), optional")
set(as_char* "character(kind=c_char), dimension(*)")
set(types rocsparse_int int64_t size_t float double rocsparse_float_complex rocsparse_double_complex
  hipComplex hipDoubleComplex)
set(kinds "integer(rocsparse_int)" "integer(c_int64_t)" "integer(c_size_t)" "real(c_float)" "real(c_double)"
  "complex(c_float_complex)" "complex(c_double_complex)" "complex(c_float_complex)" "complex(c_double_complex)")
foreach(type kind IN ZIP_LISTS types kinds)
  set(as_${type} "${kind}, value")
  set(as_${type}* "type(c_ptr), value")
endforeach()
# hipSPARSE's index arrays are of int.
if(LIBRARY STREQUAL hipsparse)
  set(as_int* "type(c_ptr), value")
  set(as_hipsparseGetVersion_version "integer(c_int)")
endif()
# Upstream's module departs from the rule here, and its users' programs with it.
set(as_rocsparse_zdoti_result "complex(c_double_complex)")
set(as_rocsparse_zcsrsv_solve_alpha "complex(c_double_complex)")

# Sets `interface` to the Fortran for one C declaration.
function(translate declaration)
  if(NOT declaration MATCHES "^${export} ([A-Za-z0-9_]+) (\\*?) ?([A-Za-z0-9_]+) ?\\( ?(.*)\\)@$")
    message(FATAL_ERROR "Cannot read this declaration: ${declaration}")
  endif()
  set(result ${CMAKE_MATCH_1}${CMAKE_MATCH_2})
  set(name ${CMAKE_MATCH_3})
  string(REPLACE ", " ";" parameters "${CMAKE_MATCH_4}")
  list(REMOVE_ITEM parameters void)

  set(arguments "")
  set(body "")
  foreach(parameter ${parameters})
    string(REGEX MATCH "^([A-Za-z0-9_]+) (\\**)([A-Za-z0-9_]+)$" parts "${parameter}")
    set(key as_${CMAKE_MATCH_1}${CMAKE_MATCH_2})
    if(DEFINED as_${name}_${CMAKE_MATCH_3})
      set(key as_${name}_${CMAKE_MATCH_3})
    elseif(NOT DEFINED ${key})
      message(FATAL_ERROR "${name}: the parameter '${parameter}' has no Fortran form.")
    endif()
    list(APPEND arguments " &\n                ${CMAKE_MATCH_3}")
    string(APPEND body "            ${${key}} :: ${CMAKE_MATCH_3}\n")
  endforeach()
  list(JOIN arguments "," arguments)

  set(procedure function)
  if(result STREQUAL "void")
    set(procedure subroutine)
  elseif(result STREQUAL "char*")
    string(APPEND body "            type(c_ptr) :: ${name}\n")
  elseif(result IN_LIST integers)
    string(APPEND body "            integer(c_int) :: ${name}\n")
  else()
    message(FATAL_ERROR "${name}: the result '${result}' has no Fortran form.")
  endif()
  set(interface "
        ${procedure} ${name}(${arguments}) &
                bind(c, name='${name}')
            import
            implicit none
${body}        end ${procedure}\n" PARENT_SCOPE)
endfunction()

file(WRITE ${LIBRARY}.f90 "${notice}module ${LIBRARY}
    use, intrinsic :: iso_c_binding
    use ${LIBRARY}_enums
    implicit none

    interface\n")
string(REGEX MATCHALL "${export} [^@]*@" declarations "${text}")
foreach(declaration ${declarations})
  translate("${declaration}")
  file(APPEND ${LIBRARY}.f90 "${interface}")
endforeach()
file(APPEND ${LIBRARY}.f90 "    end interface\nend module ${LIBRARY}\n")

# Writes each function of the toolkit's cuSPARSE that the C files below this folder do not define. If hipSPARSE has one
# of that name, its twin, forwarded.c gets a call of it. Otherwise refused.c gets a refusal.
#   cmake -DCC=COMPILER -DNM=NM -DINCLUDES=FOLDERS -DHEADER=cusparse.h -DLIBRARY=libcusparse.so -P generate.cmake
cmake_minimum_required(VERSION 3.22)

# Symbols of cuSPARSE 12.7, so that a program built for it also loads a stand-in built with an older toolkit.
set(newer_names cusparseSpMVOp cusparseSpMVOp_bufferSize cusparseSpMVOp_createDescr cusparseSpMVOp_createPlan
  cusparseSpMVOp_destroyDescr cusparseSpMVOp_destroyPlan cusparseSpMVOp_setGlobalUserData)

execute_process(COMMAND ${NM} -D --defined-only ${LIBRARY} OUTPUT_VARIABLE symbols COMMAND_ERROR_IS_FATAL ANY)
string(REGEX MATCHALL " cusparse[A-Za-z0-9_]+" names "${symbols}")
list(TRANSFORM names STRIP)
list(APPEND names ${newer_names})
list(REMOVE_DUPLICATES names)

# A definition starts its line with a type, or with the macro of a family.
file(GLOB sources ${CMAKE_CURRENT_LIST_DIR}/*/*.c)
foreach(source ${sources})
  file(READ ${source} content)
  string(REGEX MATCHALL "\n(cusparseStatus_t |const char \\*|[A-Z0-9_]+\\()cusparse[A-Za-z0-9_]+" defined "${content}")
  list(TRANSFORM defined REPLACE ".*[ *(]" "")
  list(REMOVE_ITEM names ${defined})
endforeach()

include(${CMAKE_CURRENT_LIST_DIR}/../../cmake/read-headers.cmake)
file(GLOB_RECURSE headers ${CMAKE_CURRENT_LIST_DIR}/../../include/hipsparse/*.h)
read_headers(${headers})
string(REGEX MATCHALL "hipsparse[A-Za-z0-9_]+\\(" twins "${text}")

# Sets prototype_NAME for each function of cusparse.h.
list(TRANSFORM INCLUDES PREPEND -I)
execute_process(COMMAND ${CC} -E -P -DDISABLE_CUSPARSE_DEPRECATED ${INCLUDES} -x c ${HEADER} OUTPUT_VARIABLE text
  COMMAND_ERROR_IS_FATAL ANY)
string(REGEX REPLACE "[ \t\n]+" " " text "${text}")
string(REGEX MATCHALL "cusparse[A-Za-z]+_t cusparse[A-Za-z0-9_]+ ?\\([^()]*\\)" prototypes "${text}")
foreach(prototype ${prototypes})
  string(REGEX MATCH " ([A-Za-z0-9_]+)" parts "${prototype}")
  set(prototype_${CMAKE_MATCH_1} "${prototype}")
endforeach()

# Sets `argument` to the parameter as its twin takes it. Only CUDA's own types are cast, so the compiler checks that the
# two functions agree in all else.
function(convert parameter)
  string(REGEX MATCH "^ *(.*[^A-Za-z0-9_])([A-Za-z0-9_]+) *$" parts "${parameter}")
  string(STRIP "${CMAKE_MATCH_1}" type)
  set(argument ${CMAKE_MATCH_2})
  string(REGEX REPLACE "cudaDataType(_t)?" hipDataType twin_type "${type}")
  string(REGEX REPLACE "cu(da)?(sparse|Stream|Complex|DoubleComplex)" "hip\\2" twin_type "${twin_type}")
  if(type STREQUAL "cusparseSpGEMMDescr_t")
    set(argument "lc_twin_spgemm(${argument})")
  elseif(type MATCHES "Complex$")
    set(argument "(${twin_type}){${argument}.x, ${argument}.y}")
  elseif(NOT twin_type STREQUAL type)
    set(argument "(${twin_type})${argument}")
  endif()
  set(argument "${argument}" PARENT_SCOPE)
endfunction()

# Sets `definition` to the function that calls its twin.
function(forward prototype twin)
  string(REGEX MATCH "^([A-Za-z_]+) [^(]*\\((.*)\\)$" parts "${prototype}")
  set(result ${CMAKE_MATCH_1})
  string(REPLACE "," ";" parameters "${CMAKE_MATCH_2}")
  set(arguments "")
  foreach(parameter ${parameters})
    convert("${parameter}")
    # The banded solvers' size queries read no array, and JAX gives them none. The twin wants any address.
    if(twin MATCHES "g[tp]sv.*bufferSize" AND parameter MATCHES "const .*\\*")
      set(argument "${argument} ? (const void *)${argument} : handle")
    endif()
    list(APPEND arguments "${argument}")
  endforeach()
  list(JOIN arguments ", " arguments)
  set(call "${twin}(${arguments})")
  if(result STREQUAL "cusparseStatus_t")
    set(call "LC_AS_OWN(${call})")
  endif()
  set(definition "\n${prototype} {\n    return ${call};\n}\n" PARENT_SCOPE)
endfunction()

set(forwarded "// Generated from the toolkit's cusparse.h.\n#include \"cusparse/multiply/spgemm.h\"\n")
set(refused "// Generated from the symbols of the toolkit's cuSPARSE.\n#include \"cusparse/support/refusal.h\"\n\n")
foreach(name ${names})
  string(REGEX REPLACE "^cu" hip twin ${name})
  if("${twin}(" IN_LIST twins AND DEFINED prototype_${name})
    forward("${prototype_${name}}" ${twin})
    string(APPEND forwarded "${definition}")
  else()
    string(APPEND refused "int ${name}(void);\nint ${name}(void) { return lc_refuse_function(__func__); }\n")
  endif()
endforeach()
file(WRITE forwarded.c "${forwarded}")
file(WRITE refused.c "${refused}")

# liblacuna_hip: the subset of the HIP runtime that include/lacuna/hip declares, for the targets that have no HIP.
file(GLOB sources CONFIGURE_DEPENDS *.c ${LACUNA_RUNTIME_FOLDER}/*.c)
add_library(lacuna_hip_objects OBJECT ${sources})
target_compile_definitions(lacuna_hip_objects PRIVATE _GNU_SOURCE)
target_include_directories(lacuna_hip_objects PRIVATE ..)
target_link_libraries(lacuna_hip_objects PRIVATE lacuna_warnings)

add_library(lacuna_hip $<TARGET_OBJECTS:lacuna_hip_objects>)
set_target_properties(lacuna_hip PROPERTIES VERSION 1.0 SOVERSION 1 EXPORT_NAME hip)
target_link_libraries(lacuna_hip PRIVATE $<BUILD_INTERFACE:Threads::Threads>)
# It may hold state that librocsparse's copy shares, so it is never unloaded.
target_link_options(lacuna_hip PRIVATE LINKER:--version-script=${CMAKE_CURRENT_SOURCE_DIR}/exports.map LINKER:-z,nodelete)

foreach(part lacuna_hip_objects lacuna_hip)
  target_compile_definitions(${part} PUBLIC ${LACUNA_PLATFORM_MACRO})
  target_include_directories(${part} PUBLIC
    $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include/lacuna> $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}/lacuna>)
  if(LACUNA_TARGET STREQUAL nvidia)
    target_link_libraries(${part} PUBLIC CUDA::cudart)
  endif()
endforeach()

# For a project that holds Lacuna's sources.
add_library(lacuna::hip ALIAS lacuna_hip)
if(NOT TARGET hip::host)
  add_library(hip::host ALIAS lacuna_hip)
  add_library(hip::device ALIAS lacuna_hip)
endif()

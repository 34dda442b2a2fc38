set(LACUNA_EMULATED_WAVE 64 CACHE STRING "Lanes in an emulated wave: 64 or 32")
set(LACUNA_SANITIZERS address,undefined CACHE STRING "Sanitizers of the emulated build; empty for none")

find_package(Boost REQUIRED COMPONENTS context CONFIG)
add_compile_definitions(LACUNA_EMULATED_WAVE=${LACUNA_EMULATED_WAVE})
if(LACUNA_SANITIZERS)
  add_compile_options(-fsanitize=${LACUNA_SANITIZERS} -fno-sanitize=vptr -fno-sanitize-recover=all)
  add_link_options(-fsanitize=${LACUNA_SANITIZERS})
endif()

set(LACUNA_KERNEL_LANGUAGE CXX)
set(LACUNA_DEVICE_FOLDERS emulated cpu)
set(LACUNA_PLATFORM_MACRO LACUNA_PLATFORM_HOST)
set(LACUNA_PRIVATE_LIBRARIES Boost::context)

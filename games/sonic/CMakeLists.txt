subpixel_room(sonic PUBLIC subpixel::core)
include(patches/embed.cmake)

# Each folder of act/zones defines a Zone of its own name.
file(GLOB zones CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}/act/zones act/zones/*)
list(JOIN zones ", " zone_names)
list(JOIN zones ", &" zone_addresses)
configure_file(act/zones.cpp.in zones.cpp)
target_sources(subpixel_sonic PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/zones.cpp)

subpixel_tests(sonic subpixel::sonic)

# Mania's collision is 3% faster at -O3 than at -O2. Any other level is the builder's own choice, and stands.
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_BUILD_TYPE STREQUAL Release AND CMAKE_CXX_FLAGS_RELEASE MATCHES -O2)
  set_source_files_properties(mania/engine.cpp PROPERTIES COMPILE_OPTIONS -O3)
endif()

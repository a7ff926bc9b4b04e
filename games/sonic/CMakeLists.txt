subpixel_room(sonic PUBLIC subpixel::core)
include(patches/embed.cmake)

# Each folder of act/zones defines a Zone of its own name.
file(GLOB zones CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}/act/zones act/zones/*)
list(JOIN zones ", " zone_names)
list(JOIN zones ", &" zone_addresses)
configure_file(act/zones.cpp.in zones.cpp)
target_sources(subpixel_sonic PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/zones.cpp)

subpixel_tests(sonic subpixel::sonic)

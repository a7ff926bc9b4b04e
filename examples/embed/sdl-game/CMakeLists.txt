cmake_minimum_required(VERSION 3.24)
project(sdl_game LANGUAGES CXX)

find_package(SDL2 REQUIRED)
if(NOT TARGET subpixel::sonic_adapter)
  find_package(subpixel REQUIRED COMPONENTS tools)
endif()

# The adapter reads Tiled maps. A game with a map loader of its own needs only subpixel::sonic.
add_executable(sdl_game main.cpp)
target_link_libraries(sdl_game PRIVATE subpixel::sonic_adapter SDL2::SDL2)

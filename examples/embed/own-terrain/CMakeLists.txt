cmake_minimum_required(VERSION 3.24)
project(own_terrain LANGUAGES CXX)

# With -DSUBPIXEL_REPOSITORY=URL the library is fetched and built. That needs a compiler and nothing else.
set(SUBPIXEL_TAG main CACHE STRING "The commit or tag to fetch")
if(SUBPIXEL_REPOSITORY)
  include(FetchContent)
  FetchContent_Declare(subpixel GIT_REPOSITORY ${SUBPIXEL_REPOSITORY} GIT_TAG ${SUBPIXEL_TAG})
  FetchContent_MakeAvailable(subpixel)
elseif(NOT TARGET subpixel::sonic)
  find_package(subpixel REQUIRED)
endif()

add_executable(own_terrain main.cpp)
target_link_libraries(own_terrain PRIVATE subpixel::sonic)

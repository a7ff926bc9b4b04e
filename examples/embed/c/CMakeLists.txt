cmake_minimum_required(VERSION 3.24)
project(drop_dash LANGUAGES C)

if(NOT TARGET subpixel::c)
  find_package(subpixel REQUIRED)
endif()

add_executable(drop_dash drop_dash.c)
target_link_libraries(drop_dash PRIVATE subpixel::c)

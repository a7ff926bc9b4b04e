# Built only on request: cmake --build build --target subpixel_puyo_tuner
add_executable(subpixel_puyo_tuner EXCLUDE_FROM_ALL tuner.cpp)
target_link_libraries(subpixel_puyo_tuner PRIVATE subpixel::puyo)
subpixel_strict(subpixel_puyo_tuner)

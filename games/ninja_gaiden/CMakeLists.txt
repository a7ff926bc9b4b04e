subpixel_room(ninja_gaiden PUBLIC subpixel::core)
subpixel_tests(ninja_gaiden subpixel::ninja_gaiden)

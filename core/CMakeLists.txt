subpixel_room(core)
subpixel_tests(core subpixel::core)

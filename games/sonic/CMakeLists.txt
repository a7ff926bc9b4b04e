subpixel_room(sonic FOLDERS genesis mania PUBLIC subpixel::core)
subpixel_tests(sonic subpixel::sonic)

subpixel_room(tmnt PUBLIC subpixel::core)
subpixel_tests(tmnt subpixel::tmnt)

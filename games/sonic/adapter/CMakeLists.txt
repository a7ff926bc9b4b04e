subpixel_room(sonic_adapter PUBLIC subpixel::adapter subpixel::sonic PRIVATE fmt::fmt)
subpixel_tests(sonic_adapter subpixel::sonic_adapter subpixel::jobs fmt::fmt)

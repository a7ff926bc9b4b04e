subpixel_room(tmnt_adapter PUBLIC subpixel::adapter subpixel::tmnt PRIVATE fmt::fmt)
subpixel_tests(tmnt_adapter subpixel::jobs)

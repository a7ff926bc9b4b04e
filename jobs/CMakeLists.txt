subpixel_room(jobs PUBLIC subpixel::analysis subpixel::catalog PRIVATE fmt::fmt)
subpixel_tests(jobs subpixel::jobs)

subpixel_room(puyo_jobs PUBLIC subpixel::jobs subpixel::puyo_adapter PRIVATE fmt::fmt)
subpixel_tests(puyo_jobs subpixel::puyo_jobs)

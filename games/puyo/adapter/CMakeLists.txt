subpixel_room(puyo_adapter PUBLIC subpixel::adapter subpixel::puyo PRIVATE fmt::fmt)
subpixel_tests(puyo_adapter subpixel::puyo_adapter)

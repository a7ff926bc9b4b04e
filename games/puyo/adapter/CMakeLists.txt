subpixel_room(puyo_adapter PUBLIC subpixel::adapter subpixel::puyo PRIVATE fmt::fmt)

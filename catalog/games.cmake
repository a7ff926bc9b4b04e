# The catalog: one line for each folder of games/.
set(SUBPIXEL_GAMES
  sonic
  tmnt
  puyo
  rescue_rangers
  ninja_gaiden
)
if(NOT SUBPIXEL_PUYO)
  list(REMOVE_ITEM SUBPIXEL_GAMES puyo)
endif()

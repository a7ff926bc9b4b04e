; double_jump, from Subpixel, for Teenage Mutant Ninja Turtles (USA). ca65 syntax.
;
; This replaces the part of the turtle's step in the air that chooses among the
; three heights, which is $A007 to $A04C in bank 4. Every jump then has one
; height, and one more press in the air gives the high jump's boost. He may also
; use that press after walking off a ledge.

.ifndef HighTick
HighTick	= 8
HighSpeed	= -1536
BoostedState	= 8		; 8 spins, and 7 does not
.endif

pressed		= $30		; A is bit 7
held		= $32
y_speed		= $04B0
y_speed_sub	= $04C0
state		= $0510
counter		= $0520
jump_flags	= $0530		; bit 7: A has stayed down since take-off; bit 0, ours: the second jump is used
attack_flags	= $0540		; bit 2: a swing is running
rest_of_step	= $A04D

	.org	$A007

	; Nothing here depends on bit 7 or the counter, but they are kept as the game keeps them.
	lda	held
	ora	#$7F
	and	jump_flags
	sta	jump_flags
	ldy	counter
	cpy	#HighTick
	bcs	look_for_press
	inc	counter

look_for_press:
	lda	pressed
	bpl	rest_of_step
	lda	jump_flags
	lsr	a
	bcs	rest_of_step
	inc	jump_flags

	lda	attack_flags	; a swing takes the place of the spin
	and	#$04
	bne	boost
	lda	#BoostedState
	sta	state
boost:
	lda	#>HighSpeed
	sta	y_speed
	lda	#<HighSpeed
	sta	y_speed_sub
	jmp	rest_of_step

; Called from $A1B5, in place of the store that starts a fall from a ledge. A
; take-off rewrites the flags, but this way into the air has to clear ours.
start_fall:
	sta	state
	lsr	jump_flags
	asl	jump_flags
	rts

	.res	rest_of_step - *, $EA

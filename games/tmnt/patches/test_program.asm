; A small NES program of our own to run double_jump.asm in. It has a turtle who
; only jumps and swings, above a flat floor. He keeps his state where TMNT does,
; and his step in the air runs through the stretch that the patch replaces.
; Holding Start drops him from a height. ca65 syntax.

game_state	= $1B
clock		= $1E
pressed		= $30
held		= $32
game_mode	= $34
side_view	= $5C
y_pos		= $0460
y_sub		= $0470
x_pos		= $0480
y_speed		= $04B0
y_speed_sub	= $04C0
state		= $0510
counter		= $0520
jump_flags	= $0530
attack_flags	= $0540
swing_left	= $0700
reading		= $0701
last_press	= $0702

floor		= 176
start_button	= $10

.macro	store	value, cell
	lda	#value
	sta	cell
.endmacro

.macro	pad_to	address
	.res	address - *, $00
.endmacro

	.byte	"NES", $1A, 8, 0, $10, 0, 0, 0, 0, 0, 0, 0, 0, 0	; eight banks, MMC1
	.repeat	4
	.res	$4000
	.endrepeat

	.org	$8000		; bank 4
step:
	clc
	lda	y_sub
	adc	y_speed_sub
	sta	y_sub
	lda	y_pos
	adc	y_speed
	sta	y_pos
	jsr	act
	dec	swing_left
	bpl	:+
	store	0, swing_left
	sta	attack_flags
:	rts

act:
	lda	state
	beq	stand
	cmp	#6
	bne	fly
	jmp	lose_floor

stand:
	lda	pressed
	bpl	swing
	store	$FA, y_speed
	store	0, counter
	store	$80, jump_flags
	store	7, state
	rts

swing:
	bit	pressed
	bvc	:+
	lda	attack_flags
	bne	:+
	store	4, attack_flags
	store	10, swing_left
:	rts

fly:
	clc
	lda	y_speed_sub
	adc	#84
	sta	y_speed_sub
	bcc	:+
	lda	y_speed
	cmp	#9
	beq	:+
	inc	y_speed
:	jsr	swing
	jmp	choose_height

	pad_to	$A007
choose_height:			; nothing but BRK, until the patch fills it
	pad_to	$A04D
	lda	y_speed
	bmi	:+
	lda	y_pos
	cmp	#floor - 17
	bcc	:+
	store	floor - 20, y_pos
	store	0, state
	sta	y_speed
	sta	y_speed_sub
:	rts

	pad_to	$A1B3
lose_floor:
	store	7, state	; the patch makes a call of this store
	nop
	nop
	store	8, counter	; high_tick has a place here
	rts

	pad_to	$C000
	.res	2 * $4000

	.org	$C000		; bank 7
reset:
	sei
	ldx	#$FF
	txs
	stx	$8000		; reset the mapper
	inx
	txa
:	sta	$00,x
	sta	$0400,x
	sta	$0500,x
	sta	$0700,x
	inx
	bne	:-
	lda	#4
	.repeat	5
	sta	$E000		; choose the bank, a bit at a time
	lsr	a
	.endrepeat
	store	4, game_state
	store	6, game_mode
	store	1, side_view
	.repeat	2		; the picture chip takes two frames to warm up
:	bit	$2002
	bpl	:-
	.endrepeat
	store	$80, $2000
:	jmp	:-

nmi:
	inc	clock
	lda	clock
	lsr	a
	bcc	:+
	lda	held
	and	#start_button
	bne	:+
	jsr	step
:	store	1, $4016
	store	0, $4016
	ldx	#8
:	lda	$4016
	lsr	a
	rol	reading
	dex
	bne	:-
	lda	held		; a press counts for two frames, so that a step sees it
	eor	reading
	and	reading
	tax
	ora	last_press
	sta	pressed
	stx	last_press
	lda	reading
	sta	held
	and	#start_button
	beq	:+
	store	0, clock
	sta	y_sub
	sta	y_speed
	sta	y_speed_sub
	store	40, x_pos
	store	100, y_pos
	store	6, state
	store	1, jump_flags	; as a second jump before this fall would have left them
:	rti

	pad_to	$FFFA
	.word	nmi, reset, reset

; air_speed_cap = false, from Subpixel.
;
; Holding forward in the air cuts any higher speed down to the top speed. These
; replace that limit, for Sonic or Tails: he still cannot accelerate past the
; top speed, but he keeps what he already had.
;
; d0 = the new speed, d5 = what this frame added to it, d6 = the top speed.

AirSpeed_LimitLeft:
	neg.w	d0			; the mirror image of going right
	bsr.s	AirSpeed_LimitRight
	neg.w	d0
	rts

AirSpeed_LimitRight:
	cmp.w	d6,d0
	ble.s	.limited
	sub.w	d5,d0			; past the top: the greater of it and the old speed
	cmp.w	d6,d0
	bge.s	.limited
	move.w	d6,d0
.limited:
	rts

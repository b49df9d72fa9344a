/* Prints a SHA-256 digest and an X25519 secret on the serial port of an ATmega. */
#include "mote/mote.h"

#include <avr/interrupt.h>
#include <avr/io.h>
#include <avr/sleep.h>

static void put(uint8_t character) {
    loop_until_bit_is_set(UCSR0A, UDRE0);
    UDR0 = character;
}

static void put_digit(uint8_t digit) {
    put((uint8_t)(digit < 10 ? '0' + digit : 'a' + digit - 10));
}

static void put_result(mote_status status, const uint8_t bytes[32]) {
    for (size_t i = 0; status == MOTE_OK && i < 32; i++) {
        put_digit(bytes[i] >> 4);
        put_digit(bytes[i] & 15);
    }
    put('\n');
}

int main(void) {
    UCSR0B = _BV(TXEN0);
    uint8_t input[200];
    uint8_t output[32];
    for (size_t i = 0; i < sizeof input; i++) {
        input[i] = (uint8_t)(255 - i);
    }
    put_result(mote_hash_digest(output, sizeof output, &mote_sha256, input, sizeof input), output);
    put_result(mote_x25519(output, input, &input[32]), output);
    /* The simulator ends when the processor sleeps with interrupts off. */
    cli();
    sleep_enable();
    sleep_cpu();
}

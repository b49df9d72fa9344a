/* Arithmetic on big-endian numbers below a modulus m, each as long as m. */
#ifndef MOTE_FIELD_RESIDUE_H
#define MOTE_FIELD_RESIDUE_H

#include "field/modular.h"

uint32_t mote_residue_is_unit(const uint8_t *a, const mote_modulus *m);
bool mote_residues_are_reduced(const uint8_t *numbers, size_t numbers_size, const mote_modulus *m);
uint8_t mote_residue_top_mask(const mote_modulus *m);
void mote_residue_reduce(uint8_t *r, const uint8_t *bytes, size_t bytes_size,
                         const mote_modulus *m);
void mote_residue_add(uint8_t *a, const uint8_t *b, const mote_modulus *m);
void mote_residue_negate(uint8_t *a, const mote_modulus *m);
void mote_residue_multiply(uint8_t *a, const uint8_t *b, const mote_modulus *m);

#endif

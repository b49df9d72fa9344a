module mote.example/mote

go 1.22

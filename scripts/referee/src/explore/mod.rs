//! A stranger's game: its table, its picture and its law.

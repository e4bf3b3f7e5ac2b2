ALTER TABLE shelves RENAME TO listings;

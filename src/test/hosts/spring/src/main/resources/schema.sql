CREATE TABLE coins (member BIGINT);

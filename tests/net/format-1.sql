BEGIN TRANSACTION;
CREATE TABLE tables
            (code TEXT PRIMARY KEY, touched INTEGER, company TEXT, progress TEXT, moves TEXT);
INSERT INTO "tables" VALUES('a2b3c4d5e6f7g8',0,'{"chairs":[{"person":{"name":"Ana","face":"guest1","way":""},"regular":null,"token":"3c469e9d6c5875d37a43f353d4f88e61","free":false},{"person":null,"regular":{"name":"","face":"pilar","way":"pilar"},"token":"","free":false},{"person":{"name":"\u00cd\u00f1igo","face":"","way":""},"regular":null,"token":"d9298a10d1b0735837dc4bd85dac641b","free":false},{"person":null,"regular":{"name":"","face":"nico","way":"nico"},"token":"","free":false}],"owner":"4c1029697ee358715d3a14a2add817c4","rules":[],"coto_length":3,"cotos":2,"waits":false,"door_open":true,"kings":[]}','{"tally":{"coto_length":3,"partidas":[1,0],"cotos":[0,0]},"deals":[{"format":1,"dealer":3,"carried":[0,0],"deck":["1c","12c","10c","2c","12b","10b","4c","12e","10e","5c","3b","5b","7o","10o","2b","1b","4e","5e","4b","1e","6e","6b","7e","2e","12o","6c","7c","11c","3c","7b","11b","3e","11e","2o","4o","5o","6o","11o","3o","1o"]}],"conceded":null,"played":1,"ready":[]}','["0:1c","1:2c","2:4c","3:5c"]');
COMMIT;
PRAGMA user_version = 1;

SELECT concat('initials: ', initials('${hivevar:name}'));

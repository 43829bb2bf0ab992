"raise ValueError('That key was used for another parcel.')  =>  raise ValueError()": The task asks for the exception, and leaves its words open.
